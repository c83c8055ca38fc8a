// Putting text on the clipboard. The clipboard's own API is not offered to a page that came over a local network.

/**
 * Copies some text, during a tap. Safari copies only while something is selected, so an element is for that moment.
 * @param {string} text @param {Element} beside any element with words on show @returns {boolean} whether the browser agreed
 */
export function copy(text, beside) {
  let copied = false;
  /** @param {ClipboardEvent} event */
  const supply = event => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    copied = Boolean(event.clipboardData);
  };
  getSelection()?.selectAllChildren(beside);
  document.addEventListener('copy', supply);
  document.execCommand('copy');
  document.removeEventListener('copy', supply);
  getSelection()?.removeAllRanges();
  return copied;
}
