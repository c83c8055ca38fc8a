// Finds things on a page by their words. A function returns null for "not yet".
window.probe = (() => {
  const tidy = text => text.replace(/\s+/g, ' ').trim();
  const top = () => document.querySelector('dialog[open]') ?? document;
  const all = (selector, root = document) => [...root.querySelectorAll(selector)].filter(element => element.checkVisibility());
  const wordsOf = element => tidy(element.contentDocument?.body?.innerText ?? (element.matches('input, textarea') ? element.value : element.innerText));
  const nameOf = element => tidy(element.getAttribute('aria-label') ?? element.querySelector('b, .name, .label')?.textContent ??
    (element.matches('.check') ? element.querySelector('span').firstChild : element).textContent);
  /** The lines of the log that a tap on their headline would show. */
  const foldedIn = element => tidy([...element.querySelectorAll('.exchange :not([open]) > .lines > li')].map(line => line.textContent).join(' '));
  const shows = (selector, words) => all(selector).some(element => wordsOf(element).includes(words) || foldedIn(element).includes(words));

  /** The colour behind an element, as [r, g, b]. */
  function backdrop(element) {
    const [r, g, b, alpha = 1] = getComputedStyle(element).backgroundColor.match(/[\d.]+/g).map(Number);
    return alpha === 1 ? [r, g, b] : backdrop(element.parentElement);
  }

  /** WCAG 2's contrast ratio. */
  function contrast(...colours) {
    const linear = channel => channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
    const [dark, light] = colours.map(rgb => [0.2126, 0.7152, 0.0722].reduce((sum, weight, i) => sum + weight * linear(rgb[i] / 255), 0)).sort((a, b) => a - b);
    return (light + 0.05) / (dark + 0.05);
  }

  return {
    text: selector => all(selector).map(wordsOf).join('\n'),
    shows: (selector, words) => shows(selector, words) || null,
    lacks: (selector, words) => !shows(selector, words) || null,
    address: () => location.href,
    turnedTo: page => location.hash === `#/${page}` || null,
    value: selector => all(selector)[0]?.value,
    drawn: selector => document.querySelector(selector)?.naturalWidth > 0 || null,
    unscrolled: selector => all(selector).some(element => element.scrollHeight <= element.clientHeight) || null,
    /** Whether the last of what a selector picks is wholly in the window, with nothing over it. */
    inView(selector) {
      const element = all(selector).at(-1), box = element?.getBoundingClientRect();
      return box && [box.top + 2, box.bottom - 2].every(y => element.contains(document.elementFromPoint(box.left + box.width / 2, y))) || null;
    },
    /** Whether all that a selector picks have room on both sides of their words. */
    padded: selector => all(selector).every(element => {
      const words = document.createRange();
      words.selectNodeContents(element);
      return element.clientWidth - words.getBoundingClientRect().width >= 8;
    }) || null,
    progressing: () => document.querySelector('progress')?.value > 0 || null,

    /** How many elements a selector picks, in the page and in its frames. */
    count: selector => [document, ...all('iframe').map(frame => frame.contentDocument)].flatMap(each => [...each.querySelectorAll(selector)]).length,

    /** Taps twice at once, which a test that goes by the protocol can't be sure of doing. */
    tapTwice(name) {
      const at = probe.control(name);
      if (at) [0, 1].forEach(() => document.elementFromPoint(...at).click());
      return at && true;
    },

    /** Taps a control, and then whatever is in its place some time later. */
    tapAgainAfter(name, ms) {
      const at = probe.control(name), tap = () => document.elementFromPoint(...at).click();
      if (at) tap();
      if (at) setTimeout(() => window.tappedAgain = tap() ?? true, Number(ms));
      return at && true;
    },

    /** Has the first face tapped soon after a keypad appears, as by a finger that was already on its way. */
    tapKeypadAfter(ms) {
      new MutationObserver((_, observer) => {
        if (!document.querySelector('.face')) return;
        observer.disconnect();
        setTimeout(() => window.tappedAgain = document.querySelector('.face').click() ?? true, Number(ms));
      }).observe(document.body, {childList: true, subtree: true});
      return true;
    },

    tappedAgain: () => window.tappedAgain ?? null,
    forget: () => localStorage.clear() ?? true,
    countSounds() {
      const {start} = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (...args) {
        window.sounded = true;
        start.apply(this, args);
      };
      return true;
    },
    sounded: () => window.sounded ?? null,

    /** Ticks several boxes at once, so that each is ticked before the server has answered the one before. */
    tickTogether(...names) {
      const boxes = names.map(name => all('.check', top()).find(element => nameOf(element) === name));
      if (boxes.includes(undefined)) return null;
      boxes.forEach(box => box.click());
      return true;
    },

    /** Where to click on a control, once the page is ready for a click and nothing covers it. */
    control(name, selector = 'button:not(.card), a, summary, .check') {
      const found = all(selector, top()).find(element => !element.disabled && nameOf(element) === name);
      if (!found || document.querySelector('[aria-busy=true]')) return null;
      found.scrollIntoView({block: 'center', inline: 'center'});
      const {x, y, width, height} = found.getBoundingClientRect(), at = [x + Math.min(width / 2, 20), y + height / 2];
      return found.contains(document.elementFromPoint(...at)) ? at : null;
    },

    /** Puts the focus in the last field with a label, and selects what it holds. */
    enter(label) {
      const found = all('input, textarea, select', top()).findLast(element => nameOf(element.closest('label') ?? element).replace(' *', '') === label);
      found?.focus();
      found?.select?.();
      return found ? true : null;
    },

    /** What is wrong with how the page looks: sideways scrolling, controls with no name, and faint text. */
    flaws() {
      const {scrollWidth, clientWidth} = document.documentElement, flaws = [];
      if (scrollWidth > clientWidth) flaws.push(`the page is ${scrollWidth} px wide in a window of ${clientWidth}`);
      for (const body of all('.dialog-body')) {
        if (body.scrollWidth > body.clientWidth) flaws.push('the dialog scrolls sideways');
      }
      for (const control of all('button, a, input, select, textarea, iframe', top())) {
        const name = control.getAttribute('aria-label') ?? (control.title || (control.labels?.[0] ?? control).textContent);
        if (!tidy(name)) flaws.push(`${control.outerHTML} has no name`);
      }
      for (const element of all('*', top())) {
        const hasText = [...element.childNodes].some(node => node.nodeType === Node.TEXT_NODE && tidy(node.data));
        if (!hasText || element.closest(':disabled, .die')) continue;
        const ratio = contrast(getComputedStyle(element).color.match(/[\d.]+/g).map(Number), backdrop(element));
        if (ratio < 4.5) flaws.push(`"${tidy(element.textContent)}" has a contrast of ${ratio.toFixed(2)}`);
      }
      return flaws;
    },
  };
})();
