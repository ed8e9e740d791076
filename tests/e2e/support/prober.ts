// The part of the screen walk that runs in the page, where looking at hundreds of controls is quick.

/** Given to `page.evaluateHandle`, so it can use nothing from outside itself. `names` are the people and scenes. */
export function prober(names: string[]) {
  const CONTROLS = 'button, [type=checkbox], [type=radio]';
  const BOXES = 'input:not([type=checkbox], [type=radio], [type=file], [type=search], [aria-hidden]), textarea, select';
  const ANSWERS = ['2', '10 minutes', 'Forces 2', '23:30', '5', '1', 'AS KS QS 4H 2D', '8 7 6', '8 7 6 5', '8 7 6 5 4'];
  const named = new RegExp(names.join('|'), 'g');

  const all = <T extends HTMLElement>(selector: string, within: ParentNode = document) =>
    [...within.querySelectorAll<T>(selector)].filter(
      (each) => each.checkVisibility() && !each.closest('[data-closed]') && !each.matches(':disabled'),
    );
  const nameOf = (element): string =>
    (element.ariaLabel ?? element.labels?.[0]?.textContent ?? element.textContent).trim();
  /** Controls that differ only in whom, what or which number they are for count as one. */
  const general = (words: string) =>
    words
      .replace(named, '@')
      .replace(/\d+/g, '#')
      .replace(/^(Adjust|Retime) [A-Z@].*|(No\. #).*/, '$1$2')
      .slice(0, 30);
  function kindOf(element: HTMLElement): string {
    const part = element.closest('dialog, main, header, aside, footer, nav')?.localName;
    const form = element.closest('form')?.ariaLabel ?? '';
    const ticks =
      element.matches('[type=checkbox]') && element.closest('fieldset, section')?.querySelector('legend, h2');
    const name = element.matches('[type=submit]')
      ? '(submit)'
      : ticks
        ? `a tick in ${ticks.textContent}`
        : nameOf(element);
    return [part, general(form), general(name)].join(' › ');
  }

  /** Lets an action be decided and drawn. Timers stand still on the tests' clock, but messages do not. */
  async function settle() {
    do {
      await new Promise((done) => {
        const { port1, port2 } = new MessageChannel();
        port1.addEventListener('message', done);
        port1.start();
        port2.postMessage(0);
      });
    } while (document.querySelector('footer [role=status]')?.textContent === 'Saving');
  }

  // The footer announces each entry with an element of its own.
  let lines: string[] = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if ((target as Element).matches('footer [aria-live]'))
        lines.push(...[...addedNodes].map((node) => node.textContent!));
    }
  }).observe(document.body, { subtree: true, childList: true });
  /** What has been recorded since this was last asked. */
  async function recorded() {
    await settle();
    const since = lines;
    lines = [];
    return since;
  }

  function controls() {
    // Links count if they lead to another view of this panel.
    const views = `main a[href^="${location.hash.split('?')[0]}?"]`;
    return all(`${CONTROLS}, ${views}`, document.querySelector('dialog[open]') ?? document);
  }
  const hides = (control: HTMLElement) =>
    Number(control.matches('a, [type=radio]') || /^(Close|Cancel|Back|Done)\b/.test(nameOf(control)));
  const find = (kind: string) =>
    controls().find((each) => kindOf(each) === kind && !each.matches('[type=radio]:checked'));

  async function write(box, text: string) {
    box.focus();
    Object.getOwnPropertyDescriptor(Object.getPrototypeOf(box), 'value')!.set!.call(box, text);
    box.dispatchEvent(new Event(box.matches('select') ? 'change' : 'input', { bubbles: true }));
    await settle();
    box.blur();
    await settle();
  }

  /** Writes the first thing that the box accepts. */
  async function answer(box, person: string) {
    const choices = box.matches('select') ? [...box.options].map(({ value }) => value).filter(Boolean) : ANSWERS;
    for (const text of box.role === 'combobox' ? [person] : choices) {
      await write(box, text);
      if (!box.ariaInvalid) return;
    }
  }

  /** The boxes that feed a form: its own, and those of its panel that are in no form and record nothing by themselves. */
  const boxesOf = (form: HTMLFormElement) =>
    all<HTMLInputElement>(BOXES, form.closest('main') ?? form).filter(
      (box) => (box.form ?? form) === form && !box.closest('table, #house-rules') && !box.matches('.input-in-place'),
    );

  const TOGGLES = '[aria-pressed], [type=checkbox], [type=radio]';
  const inputsOf = (form: HTMLFormElement) => [...boxesOf(form), ...all<HTMLInputElement>(TOGGLES, form)];
  /** A menu goes by its words, since ids differ from one chronicle to another. */
  const textOf = (input): string =>
    input.matches(TOGGLES)
      ? (input.ariaPressed ?? String(input.checked))
      : (input.selectedOptions?.[0]?.text ?? input.value);

  async function show(input, text: string) {
    if (input.matches('select')) return write(input, [...input.options].find((each) => each.text === text)?.value);
    if (!input.matches(TOGGLES)) return write(input, text);
    if (text === 'true' || input.type === 'checkbox') input.click();
    return settle();
  }

  /** Gives a form whatever it cannot do without. */
  async function complete(form: HTMLFormElement, person: string, byHand?: string) {
    for (const box of boxesOf(form)) {
      if (box.ariaInvalid || (box.value === '' && box === boxesOf(form).find(({ role }) => role === 'combobox'))) {
        await answer(box, person);
      }
    }
    if (byHand) return;
    all('button', form)
      .find((button) => /^(Roll for me|Draw for me|Win)/.test(nameOf(button)))
      ?.click();
    await settle();
  }

  return {
    recorded,
    /** Those that hide other controls come after them. */
    kinds: () => [
      ...new Set(
        controls()
          .toSorted((a, b) => hides(a) - hides(b))
          .map(kindOf),
      ),
    ],
    has: (kind: string) => find(kind) !== undefined,

    /** Presses a control once, and gives what that recorded. */
    async press(kind: string) {
      const { href } = location;
      const control = find(kind);
      // A popover opens beside its button, which an ST would have had in view.
      if (control?.ariaHasPopup) control.scrollIntoView({ block: 'center' });
      control?.click();
      if (((control as HTMLAnchorElement)?.href ?? location.href) !== href)
        await new Promise((done) => addEventListener('hashchange', done, { once: true }));
      return recorded();
    },

    async undo(entries: number) {
      for (let left = entries; left > 0; left--) {
        all('footer button')
          .find((button) => nameOf(button) === 'Undo')
          ?.click();
        await recorded();
      }
    },

    async complete(kind: string, person: string, byHand?: string) {
      const form = find(kind)?.closest('form');
      if (form) await complete(form, person, byHand);
    },

    /** Brings a control into view, and says where to click it. */
    aim(kind: string) {
      const control = find(kind);
      if (!control) return undefined;
      control.scrollIntoView({ block: 'center' });
      const { x, y, width, height } = control.getBoundingClientRect();
      return {
        x: x + width / 2,
        y: y + height / 2,
        repeats: control.hasAttribute('data-repeats'),
        name: nameOf(control),
      };
    },

    /** Gives a control the focus, and says whether Enter presses it. */
    focus(kind: string) {
      find(kind)?.focus();
      return document.activeElement?.localName === 'button';
    },

    /** What the form of a submit button shows, by label. */
    read(kind: string): [string, string][] {
      const form = find(kind)?.closest('form');
      return form ? inputsOf(form).map((input) => [nameOf(input), textOf(input)]) : [];
    },

    /** Names a person, and writes in every other box. */
    async halfFill(kind: string, person: string) {
      const form = find(kind)!.closest('form')!;
      const picker = boxesOf(form).find(({ role }) => role === 'combobox');
      if (picker) await write(picker, person);
      const boxes = boxesOf(form).filter((box) => box.role !== 'combobox' && !box.matches('select'));
      for (const box of boxes.filter((_, place) => place % 2 === 0)) if (box.isConnected) await answer(box, person);
      return picker && nameOf(picker);
    },

    /** Makes a form show these, changing only what differs. */
    async copy(kind: string, texts: [string, string][]) {
      for (const [place, [label, text]] of texts.entries()) {
        const form = find(kind)?.closest('form');
        const earlier = texts.slice(0, place).filter(([other]) => other === label).length;
        const box = form && inputsOf(form).filter((each) => nameOf(each) === label)[earlier];
        if (box && textOf(box) !== text) await show(box, text);
      }
    },
  };
}
