// Settings that last between visits. Where the browser allows no storage they last for this visit.

const thisVisit = new Map();

/** @param {string} name @returns {string} empty if it was never set */
export function recall(name) {
  try {
    return thisVisit.get(name) ?? localStorage.getItem(`fray.${name}`) ?? '';
  } catch {
    return '';
  }
}

/** @param {string} name @param {string} value */
export function keep(name, value) {
  try {
    localStorage.setItem(`fray.${name}`, value);
    thisVisit.delete(name); // another tab may change it
  } catch {
    thisVisit.set(name, value);
  }
}
