export const ROWS = [
  "F  .  |d .  |  .d .  .  ^  |  .  .  ",
  ".  ^  .  .  .  ^  .  .  .  .  .  ^  ",
  ".  .  ^  .  |  ^  .  .  .  .  ^  .  ",
  ".d ^d |d |  |  .  .  ^  .  .  .  .  ",
  "|  .  .  ^  ^  .  |  .  .  ^  |  |  ",
  ".  .  .  |  |  |  .  .  .  ^  |  .d ",
  "|d |  .  |d .  |  |  .  |  |  ^  X  ",
  ".  .  .  |  ^  |  |  .  .  ^  .  Sd ",
];
export const SAMPLE = `Sample map\n${ROWS.join("\n")}\n`;
