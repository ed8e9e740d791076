// The shell's budgets, from a panel that has nothing to do with them. They hold for a mouse and for a finger.
import { ENGINE } from '../support/engine';
import { actionsIn } from './support/actions';
import { expect, PHONE, test, type Skein } from './support/skein';

/** Leaves a casting panel as the last one used, and gives the one action that leads back to it. */
async function lastCastIn(skein: Skein, panel: string) {
  await skein.go(panel);
  await skein.go('Settings');
  return () => (skein.onPhone ? skein.tab('Cast').tap() : skein.go(panel));
}

function budgets() {
  test.beforeEach(async ({ skein }) => {
    await skein.openSample();
    await skein.click('Resume');
    await skein.go('Settings');
  });

  test('what is due shows on every panel with no action', async ({ skein, page }) => {
    await skein.drawer('More');
    const panels = await page.getByRole('navigation').getByRole('link').allInnerTexts();
    expect(panels).toHaveLength(13);
    for (const panel of panels) {
      await skein.go(panel);
      // A phone has the first row and the count.
      await expect(skein.due.nth(skein.onPhone ? 0 : 1)).toBeInViewport({ ratio: 1 });
      if (skein.onPhone) await expect(skein.tab('Due')).toHaveText('Due 2');
    }
  });

  test('switching scene, the next fighter, a turn, a pause, an undo and a due test take one action each', async ({
    skein,
    page,
  }) => {
    for (const [task, shows, where = skein.footer] of [
      skein.onPhone
        ? [() => skein.click('Next scene'), 'Alley', page.getByRole('banner')]
        : [
            () => skein.scene('Alley').click(),
            'Alley',
            page.getByRole('group', { name: 'Scenes' }).getByRole('button', { pressed: true }),
          ],
      [() => (skein.onPhone ? skein.click('Next fighter') : page.keyboard.press('Shift+F')), 'Juno Okafor'],
      [() => skein.click(/^Next turn/), 'Alley: next turn'],
      [() => skein.click('Pause all'), 'Paused every clock'],
      [() => skein.click('Undo'), 'Undid: Paused every clock'],
      [() => skein.enterTest('Coat-check clerk', 1), 'Coat-check clerk vs Ghost fire: 1 success'],
    ] as const) {
      expect(await actionsIn(page, task)).toBe(1);
      await expect(where).toContainText(shows);
    }
  });

  test('"what is on me, and what have I left?" and every rules table are within two actions', async ({
    skein,
    page,
  }) => {
    const result = page.getByRole('region', { name: 'Result' });
    const find = (words: string) => actionsIn(page, () => skein.find(words));
    expect(await find('ida')).toBeLessThanOrEqual(2);
    await expect(result.getByRole('list', { name: 'On Ida Marsh' })).toContainText(/Bedlam.*\dh \d\dm/);
    await expect(result).toContainText(/Health\s*\d+\/\d+/);

    const tables = ENGINE.sets.flatMap((set) => set.tables ?? []);
    expect(tables.length).toBeGreaterThan(15);
    for (const { title } of tables) {
      await page.keyboard.press('Escape');
      expect(await find(title)).toBeLessThanOrEqual(2);
      await expect(result.getByRole('table', { name: title, exact: true })).toBeVisible();
    }
  });

  test('a point is spent, or a wound marked, in three actions', async ({ skein, page }) => {
    for (const [button, shows] of [
      ['Spend 1 Willpower', '−1 Willpower'],
      ['Mark 1 lethal', '1 lethal'],
    ]) {
      await skein.go('Settings');
      const actions = await actionsIn(page, async () => {
        await skein.find('juno');
        await (skein.onPhone
          ? page.getByRole('option', { name: 'Juno Okafor' }).first().tap()
          : page.keyboard.press('Enter'));
        await skein.click(button);
      });
      expect(actions).toBe(3);
      await expect(skein.footer).toContainText(`Juno Okafor ${shows}`);
    }
    await skein.go('Board');
    await expect(skein.borneBy('Juno Okafor').getByRole('img', { name: '1 lethal' })).toBeVisible();
    await skein.main.getByRole('link', { name: 'Juno Okafor’s page' }).click();
    await expect(skein.main.getByRole('heading', { level: 1 })).toHaveText('Juno Okafor');
  });

  test('an Unraveling starts before the Sleepers present in four actions, with another running', async ({
    skein,
    page,
  }) => {
    const reach = await lastCastIn(skein, 'Unraveling');
    const actions = await actionsIn(page, async () => {
      await reach();
      await skein.click('Another spell is seen');
      await skein.click('Potency 3');
      await skein.click('Start unraveling');
    });
    expect(actions).toBe(4);
    await expect(skein.footer).toContainText(/Potency 3.*before 3 Sleepers/);
  });

  test('a whole crowd’s tests are drawn in one action', async ({ skein, page }) => {
    await skein.newScene('Street');
    await skein.go('Roster');
    await skein.fill('Add by name', '6 Sleepers');
    await skein.click('Add');
    await skein.go('Unraveling');
    await skein.click('Another spell is seen');
    await skein.fill('Potency', '99');
    await skein.click('Start unraveling');
    await skein.go('Settings');
    const draw = skein.button('Draw for all', skein.due.first());
    await expect(draw).toBeInViewport({ ratio: 1 });
    expect(await actionsIn(page, () => skein.press(draw))).toBe(1);
    await expect(skein.footer).toContainText(/6 tests, \d+ success(es)? in all/);
  });

  test('a Paradox is recorded in four actions', async ({ skein, page }) => {
    const reach = await lastCastIn(skein, 'Paradox');
    const actions = await actionsIn(page, async () => {
      await reach();
      await skein.choose(/Branding/);
      await skein.click('Zoë Quill', skein.main.getByRole('form'));
      await skein.click('Record');
    });
    expect(actions).toBe(4);
    await expect(skein.footer).toContainText(/Zoë Quill.*Branding/);
  });

  test('an earlier cast is repeated in four actions', async ({ skein, page }) => {
    await skein.go('Awakening');
    await skein.click('Zoë Quill', skein.main);
    await skein.fillAll({ Spell: 'Rain of glass', Lasts: '1 hour' });
    await skein.click('Record');
    await skein.click(/^Next turn/);
    const reach = await lastCastIn(skein, 'Awakening');
    const actions = await actionsIn(page, async () => {
      await reach();
      await skein.click('Zoë Quill', skein.main);
      await skein.click('Rain of glass', skein.main.getByRole('group', { name: 'Cast again' }));
      await skein.click('Record');
    });
    expect(actions).toBe(4);
    await expect(skein.footer).toContainText(/Zoë Quill cast Rain of glass.*1 hour/);
  });

  test('a note is written, and a player checked in, in two actions each', async ({ skein, page }) => {
    const note = await actionsIn(page, async () => {
      await skein.click('Note');
      await page.keyboard.insertText('The porter saw too much');
      await skein.click('Save note');
    });
    expect(note).toBe(2);
    await expect(skein.footer).toContainText(/note/i);
    const checkIn = await actionsIn(page, async () => {
      await skein.find('night porter');
      await skein.press(page.getByRole('checkbox', { name: 'Checked in' }));
    });
    expect(checkIn).toBe(2);
    await expect(page.getByRole('checkbox', { name: 'Checked in' })).toBeChecked();
  });

  test('a fight starts with everyone in the room in three actions, and a ward fires in two', async ({
    skein,
    page,
  }) => {
    const toBoard = () => (skein.onPhone ? skein.drawer('Room') : skein.go('Board'));
    const fight = await actionsIn(page, async () => {
      await toBoard();
      await skein.click('Fight in Ballroom');
      await skein.click('Draw and start');
    });
    expect(fight).toBe(3);
    await expect(skein.region('Ballroom').getByRole('list', { name: 'Order' }).getByRole('listitem')).toHaveCount(7);
    await skein.go('Settings');
    const ward = await actionsIn(page, async () => {
      await toBoard();
      await skein.click('Fire No. 3 Lights out');
    });
    expect(ward).toBe(2);
    await expect(skein.footer).toContainText('No. 3 Lights out');
  });
}

test.describe('on a laptop', budgets);

test.describe('on a phone', () => {
  test.use(PHONE);
  budgets();

  test('a Dusk cast takes four taps, and an Awakening spell with its Paradox and Unraveling six', async ({
    skein,
    page,
  }) => {
    const toDusk = await lastCastIn(skein, 'Dusk');
    const cast = await actionsIn(page, async () => {
      await toDusk();
      await skein.click('Magister Vane', skein.main);
      await skein.fillAll({ Spheres: 'f3 p2', Dice: '8,7,1,0,3' });
      await skein.choose('Witnessed');
      await skein.click('Record');
    });
    expect(cast).toBe(4);
    await expect(skein.footer).toContainText(/Magister Vane.*\+4 Paradox/);

    const toAwakening = await lastCastIn(skein, 'Awakening');
    const spell = await actionsIn(page, async () => {
      await toAwakening();
      await skein.click('Zoë Quill', skein.main);
      await skein.fillAll({ Spell: 'Rain of glass', Lasts: '1 hour' });
      await skein.click('Arcanum dots 4');
      await skein.click('Potency 3');
      await skein.choose('Bedlam');
      await skein.click('Record');
    });
    expect(spell).toBe(6);
    await expect(skein.footer).toContainText(/Zoë Quill cast Rain of glass.*3 Sleepers.*Bedlam/);
  });
});
