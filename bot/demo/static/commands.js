// Simcord asks for an option's suggestions only once something is typed. Discord lists them from the start.
export * from "./simcord-commands.js";

addEventListener("focusin", ({ target }) => {
  if (target.matches(".command-option-input[role=combobox]") && !target.value) target.dispatchEvent(new Event("input"));
});
