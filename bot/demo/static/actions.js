// Simcord drops a tap that comes while another action is under way. Here it waits its turn.
import { createActions as createSimcordActions } from "./simcord-actions.js";

const TAPS = ["click", "select", "modal_submit", "run_command", "send_message", "history"];
const GONE = "That had changed before your tap arrived.";

let current = null;

export const isTapUnderWay = () => current !== null;

export function createActions(options) {
  const waiting = [];
  let viewer = null;
  const actions = createSimcordActions({ ...options, idle: () => { finish(); options.idle(); } });

  function dispatch(kind, body = {}, metadata = null) {
    if (!TAPS.includes(kind)) return actions.dispatch(kind, body, metadata);
    const customId = control(body.control_key)?.dataset.customId;
    const tap = { kind, body: { ...body, custom_id: customId }, metadata, viewer };
    const isRepeat = (other) => other?.kind === kind && JSON.stringify(other.body) === JSON.stringify(tap.body);
    if ([current, ...waiting].some(isRepeat)) return;
    control(body.control_key)?.classList.add("is-tapped");
    waiting.push(tap);
    sendNext();
  }

  function sendNext() {
    while (waiting.length && waiting[0].viewer !== viewer) waiting.shift();
    if (!waiting.length || actions.admissionBlocked()) return;
    current = waiting.shift();
    actions.dispatch(current.kind, current.body, current.metadata);
  }

  function finish() {
    control(current?.body.control_key)?.classList.remove("is-tapped");
    current = null;
    sendNext();
  }

  function message(status) {
    const { receipt, kind, externalNotice, transport } = status;
    if (externalNotice || ["error", "uncertain"].includes(transport.state)) return actions.message(status);
    if (actions.admissionBlocked() || !receipt || receipt.settlement === "settled") return "";
    return receipt.rejected && ["click", "select", "focus"].includes(kind) ? GONE : actions.message(status);
  }

  return {
    ...actions,
    dispatch,
    message,
    admissionBlocked: () => false,
    setContext: (context) => { viewer = context.viewerId; actions.setContext(context); },
    // Simcord never calls `idle` for a tap whose answer was lost on the way.
    tick: () => { if (!actions.admissionBlocked()) finish(); actions.tick(); },
  };
}

function control(key) {
  return key ? document.querySelector(`[data-control-key="${CSS.escape(key)}"]`) : null;
}
