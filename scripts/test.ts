// Runs every check and suite, goes on past a failure, and ends on one line of totals.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const scratch = mkdtempSync(join(tmpdir(), 'skein-test-'));
const report = join(scratch, 'report.json');
const totals = { passed: 0, failed: 0 };

function step(command: string, count?: (report) => { passed: number; failed: number }) {
  console.log(`\n> ${command}`);
  rmSync(report, { force: true });
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: report };
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit', env });
  const { passed = 0, failed = 0 } = count && existsSync(report) ? count(JSON.parse(readFileSync(report, 'utf8'))) : {};
  totals.passed += passed;
  // A step that breaks, or a suite that runs nothing, is a failure too.
  totals.failed += failed || Number(status !== 0 || (count !== undefined && passed === 0));
}

step('oxfmt --check');
step('oxlint');
step('tsc');
step(`vitest run --reporter=default --reporter=json --outputFile.json="${report}"`, (json) => ({
  passed: json.numPassedTests,
  failed: json.numTotalTests - json.numPassedTests,
}));
step('vite build');
step('playwright test --reporter=list,json', ({ stats }) => ({
  passed: stats.expected,
  failed: stats.unexpected + stats.flaky + stats.skipped,
}));

rmSync(scratch, { recursive: true });
console.log(`\n${totals.passed} passed, ${totals.failed} failed`);
process.exitCode = totals.failed ? 1 : 0;
