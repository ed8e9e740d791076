import { actionsIn } from './support/actions';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/skein';

test('a spell before Sleepers, with its Paradox and its Unraveling, takes six actions and one Undo', async ({
  skein,
  page,
}) => {
  await skein.openSample();
  const owed = await skein.due.count();
  const actions = await actionsIn(page, async () => {
    await skein.go('Awakening');
    await skein.click('Zoë Quill', skein.main);
    await skein.fillAll({ Spell: 'Rain of glass', Lasts: '1 hour', Mana: '2' });
    await skein.click('Arcanum dots 4');
    await skein.click('Potency 3');
    await skein.choose('Bedlam');
    await expect(skein.button('Record')).toBeInViewport({ ratio: 1 });
    await skein.click('Record');
  });
  expect(actions).toBe(6);
  await expect(skein.footer).toContainText(
    /Zoë Quill cast Rain of glass, Potency 3, 1 hour.*3 Sleepers.*Bedlam.*−2 Mana/,
  );
  await skein.reload();
  await expect(skein.due.filter({ hasText: 'vs Rain of glass' })).toHaveCount(3);
  await skein.click('Passed', skein.due.filter({ hasText: 'Zoë Quill: Wisdom test' }));
  await expect(skein.due).toHaveCount(owed + 3);
  await skein.click('Undo');
  await skein.click('Undo');
  await expect(skein.due).toHaveCount(owed);
  await expect(skein.main).not.toContainText('Rain of glass');
});

test('both panels lead to it, Record stays in view for every Paradox, and the Log corrects it', async ({
  skein,
  page,
}) => {
  await skein.open();
  await skein.loadSample();
  for (const panel of ['Paradox', 'Unraveling']) {
    await skein.go(panel);
    await skein.main.getByRole('link', { name: 'Cast a whole spell' }).click();
    await expect(skein.main.getByRole('heading', { level: 1 })).toHaveText('Awakening');
  }
  await skein.click('Ida Marsh', skein.main);
  for (const type of ['Havoc', 'Bedlam', 'Anomaly', 'Branding', 'Manifestation']) {
    await skein.choose(type);
    await expect(skein.button('Record')).toBeInViewport({ ratio: 1 });
  }
  await expectAccessible(page, { within: 'main' });
  await skein.click('Record');

  await skein.go('Log');
  await skein.main
    .getByRole('button', { name: /^Change/ })
    .first()
    .click();
  await skein.choose('Correct');
  await skein.fillAll({ Spell: 'Cold fire', Potency: '7' });
  await skein.click('Save the correction');
  await skein.go('Unraveling');
  await expect(skein.region('Cold fire')).toContainText('0 against Potency 7');
});
