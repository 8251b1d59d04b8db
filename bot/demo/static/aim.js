// An edit that parts two buttons must move one. A finger already on its way still gets the button it aimed at.

const REACTION_MS = 500;

/** Call `note` just before the buttons in `list` may move, and `forget` when the player moves them. */
export function keepAim(list) {
  let places = [];
  let notedAt = -Infinity;
  let aimedAt = null;

  list.addEventListener("pointerdown", ({ clientX: x, clientY: y, timeStamp }) => {
    const isUnder = ({ box }) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
    aimedAt = timeStamp - notedAt < REACTION_MS ? places.find(isUnder)?.selector : null;
  });

  list.addEventListener("click", (event) => {
    const button = aimedAt && list.querySelector(aimedAt);
    aimedAt = null;
    if (!button || button.contains(event.target)) return;
    event.preventDefault();
    event.stopPropagation();
    button.click();
  }, true);

  function note() {
    const buttons = [...list.querySelectorAll("button.component-button[data-custom-id]")];
    places = buttons.map((button) => ({ selector: controlSelector(button), box: button.getBoundingClientRect() }));
    notedAt = performance.now();
  }

  return { note, forget: () => { places = []; } };
}

export const messageSelector = (id) => `[data-message-id="${id}"]`;

/** Finds the control again after its message has been redrawn. */
export function controlSelector(control) {
  const message = messageSelector(control.closest("[data-message-id]").dataset.messageId);
  return `${message} [data-custom-id="${CSS.escape(control.dataset.customId)}"]`;
}
