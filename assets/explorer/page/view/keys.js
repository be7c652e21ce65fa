// Keys work wherever the focus is, unless they mean something there.

/** @param {Record<string, () => void>} actions */
export function listenToKeys(actions) {
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    // Many keyboards need Alt or AltGr for a bracket.
    const isShortcut = event.metaKey || event.ctrlKey !== event.altKey;
    if (!Object.hasOwn(actions, key) || !(target instanceof Element)) return;
    if (isShortcut && !(event.altKey && "[]".includes(key))) return;
    if (target.matches("select, input:not([type=checkbox])")) return;
    if (key === "Enter" && target.matches("a, button, input, summary")) return;
    event.preventDefault();
    actions[key]();
  });
}
