// Simcord refuses a choice while another action is under way. It also remembers a menu's choice by the menu's
// position, so that it would show on, and could not be made in, the next menu that an edit puts there.
import { initSelectDrafts as initSimcordDrafts } from "./simcord-select-drafts.js";

export function initSelectDrafts(options) {
  let openKey = null;
  const changed = (report) => { openKey = report.dropdown?.key; options.changed(report); };
  const drafts = initSimcordDrafts({ ...options, changed });

  function renderOptions(isModal = false) {
    const rendering = drafts.renderOptions(isModal);
    if (isModal) return rendering;
    const reset = new Set();
    return {
      ...rendering,
      draftValue: (key) => (key === openKey || reset.has(key) ? rendering.draftValue(key) : undefined),
      onInit: (key, values) => { reset.add(key); rendering.onReconcileDraft(key, values); rendering.onInit(key, values); },
    };
  }

  return {
    ...drafts,
    renderOptions,
    admission: (admission) => drafts.admission({ ...admission, pendingAction: null }),
    updateContext: (context) => drafts.updateContext({ ...context, pendingAction: null }),
  };
}
