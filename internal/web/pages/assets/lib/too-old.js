// Tells a browser that is too old for the pages so. It is no module, and keeps to the syntax of 1999, so that any browser can run it.
// biome-ignore-all lint/complexity/useArrowFunction: old browsers can't parse one

(function () {
  /** @param {string} condition */
  function styles(condition) {
    return 'CSS' in window && 'supports' in CSS && CSS.supports(condition);
  }

  // These are the last of what the pages need to have come to Safari, Chrome and Firefox.
  if ('HTMLDialogElement' in window && 'structuredClone' in window && styles('(height: 1dvh)') && styles('selector(:has(a))')) return;

  var notice = document.createElement('p');
  notice.className = 'problem too-old';
  notice.setAttribute('role', 'alert');
  notice.appendChild(document.createTextNode([
    'This browser is too old for fray, so this page may be blank or broken.',
    'It needs Safari or iOS 15.4, Chrome or Edge 108, Firefox 121, or anything newer.',
    'Update it, or open your link on another device. Meanwhile the GM can answer for any player.'
  ].join(' ')));
  document.body.insertBefore(notice, document.body.firstChild);
})();
