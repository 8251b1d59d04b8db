// Scrolling, in place of simcord's: new messages come into view, an edit moves nothing, and links stay in the page.
import { isTapUnderWay } from "./actions.js";
import { controlSelector, keepAim, messageSelector } from "./aim.js";
import { countDown } from "./countdown.js";
import { initTimeline as initSimcordTimeline } from "./simcord-timeline.js";

const MESSAGE_LINK = /^https:\/\/discord\.com\/channels\/[^/]+\/\d+\/(\d+)$/;

export function initTimeline(options) {
  const { timeline: view, messageList: list, newMessages, historyOlder, historyNewer } = options.ui;
  // Simcord is given elements that are not in the page to scroll.
  const unseen = { timeline: document.createElement("div"), newMessages: document.createElement("button") };
  const timeline = initSimcordTimeline({ ...options, ui: { ...options.ui, ...unseen } });
  // Room below the last message, so that the view keeps its place when that message shrinks.
  const slack = document.createElement("div");
  view.prepend(historyOlder);
  view.append(historyNewer, slack);
  newMessages.textContent = "Newer messages ↓";

  // What to keep still: the first of these that exists, each a selector and its distance from the top of the view.
  // One with `toRead` goes no higher than the messages below it allow.
  let anchors = [];
  let scrolledTo = 0;
  let pointerY = null;
  let newest = null;
  let drawn = "";
  let wanted = null;

  const aim = keepAim(list);
  const topOf = (element) => element.getBoundingClientRect().top - view.getBoundingClientRect().top;
  const isInView = (element) => topOf(element) < view.clientHeight && topOf(element) + element.offsetHeight > 0;

  function bringIntoView(id) {
    anchors = [{ selector: messageSelector(id), top: 0, toRead: true }];
    pointerY = null;
  }

  // The controls nearest to the finger, and failing them the messages.
  function notePlace() {
    const y = pointerY ?? view.clientHeight / 2;
    const distance = (element) => Math.max(0, topOf(element) - y, y - topOf(element) - element.offsetHeight);
    const nearest = (selector) =>
      [...list.querySelectorAll(selector)].filter(isInView).sort((a, b) => distance(a) - distance(b));
    const controls = nearest("[data-custom-id]").map((control) => ({
      selector: controlSelector(control),
      top: topOf(control),
    }));
    const messages = nearest("[data-message-id]").map((message) => ({
      selector: messageSelector(message.dataset.messageId),
      top: topOf(message),
    }));
    anchors = [...controls.slice(0, 1), ...messages];
    scrolledTo = view.scrollTop;
  }

  function keepPlace() {
    const anchor = anchors.find(({ selector }) => list.querySelector(selector));
    if (anchor) {
      slack.style.height = "0";
      const goal = Math.round(view.scrollTop + topOf(list.querySelector(anchor.selector)) - anchor.top);
      const shortfall = goal + view.clientHeight - view.scrollTop - topOf(slack);
      if (!anchor.toRead && shortfall > 0) slack.style.height = `${shortfall}px`;
      view.scrollTop = goal;
    }
    scrolledTo = view.scrollTop;
    offerNewer();
  }

  function offerNewer() {
    const last = list.lastElementChild;
    newMessages.hidden = !last || (historyNewer.hidden && topOf(last) < view.clientHeight - 80);
  }

  function labelControls(value) {
    if (!value || typeof value !== "object") return;
    if (value.control_key && value.custom_id) {
      const element = list.querySelector(`[data-control-key="${CSS.escape(value.control_key)}"]`);
      if (element) element.dataset.customId = value.custom_id;
    }
    Object.values(value).forEach(labelControls);
  }

  function renderChannelTimeline(snapshot, ...rest) {
    const messages = JSON.stringify(snapshot.messages);
    const isChanged = messages !== drawn;
    if (isChanged || view.scrollTop !== scrolledTo) notePlace();
    if (isChanged && !isTapUnderWay()) aim.note();
    const wasAtTheEnd = newMessages.hidden;
    const pending = timeline.renderChannelTimeline(snapshot, ...rest);
    for (const message of Object.values(snapshot.messages)) labelControls(message.components);
    countDown(list);

    const unread = snapshot.timeline.filter((id) => newest === null || BigInt(id) > BigInt(newest));
    if (snapshot.timeline.includes(wanted)) {
      bringIntoView(wanted);
      wanted = null;
    } else if (unread.length && (newest === null || isTapUnderWay() || wasAtTheEnd)) {
      bringIntoView(newest === null ? unread.at(-1) : unread[0]);
    } else if (isChanged && isTapUnderWay()) {
      showTurnedPage();
    }
    newest = unread.at(-1) ?? newest;
    drawn = messages;
    keepPlace();
    return pending;
  }

  // A tap that replaced its own control has turned a page, which is read from the top.
  function showTurnedPage() {
    const [tapped, message] = anchors;
    if (message && !list.querySelector(tapped.selector)) anchors = [{ ...message, top: 0, toRead: true }, ...anchors];
  }

  function jumpTo(id, fetchAction, body) {
    if (list.querySelector(messageSelector(id))) {
      bringIntoView(id);
      keepPlace();
      aim.forget();
    } else {
      wanted = id;
      options.dispatch(fetchAction, body);
    }
  }

  for (const type of ["pointerdown", "pointermove"]) {
    view.addEventListener(type, (event) => {
      if (!event.target.closest(".select-list")) pointerY = event.clientY - view.getBoundingClientRect().top;
    });
  }
  view.addEventListener("scroll", () => {
    if (view.scrollTop !== scrolledTo) {
      notePlace();
      aim.forget();
    }
    offerNewer();
  });
  new ResizeObserver(keepPlace).observe(list);
  new ResizeObserver(keepPlace).observe(view);
  setInterval(() => countDown(list), 1000);
  newMessages.addEventListener("click", () => {
    // A vote is worth more than the ping below it.
    const card = [...list.children].findLast((message) => message.querySelector("[data-custom-id]"));
    const isAhead = historyNewer.hidden && card && topOf(card) > 1;
    jumpTo(isAhead ? card.dataset.messageId : newest, "history", { direction: "latest" });
  });
  for (const type of ["click", "auxclick"]) {
    list.addEventListener(type, (event) => {
      const id = event.target.closest("a")?.href.match(MESSAGE_LINK)?.[1];
      if (!id) return;
      event.preventDefault();
      jumpTo(id, "focus", { target_id: id });
    });
  }

  return { ...timeline, renderChannelTimeline, reset: () => { newest = null; timeline.reset(); } };
}
