import { expect, type Skein } from './skein';

/** Checks the meters on each person's page, and comes back: `{ Ann: { Willpower: 4, Health: 7 } }`. */
export async function expectLeft(skein: Skein, people: Record<string, Record<string, number>>) {
  const back = new URL(skein.page.url()).hash.slice(2);
  for (const [person, meters] of Object.entries(people)) {
    await skein.visit(`people/${encodeURIComponent(person)}`);
    await expect(skein.main.getByRole('heading', { level: 1 })).toHaveText(person);
    for (const [name, left] of Object.entries(meters)) {
      await expect(skein.main.getByRole('meter', { name, exact: true })).toHaveAttribute('aria-valuenow', String(left));
    }
  }
  await skein.visit(back);
}
