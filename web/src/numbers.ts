// Numbers as the page's language writes them. The site builder puts its marks on the root element.

export interface Marks {
  decimal: string;
  group: string;
}

export function pageMarks(): Marks {
  const { decimal, group } = document.documentElement.dataset;
  return { decimal: decimal!, group: group! };
}

/** Rewrites a number such as "1,234.5". */
export function withMarks(number: string, { decimal, group }: Marks): string {
  return number.replace(/[.,]/g, (mark) => (mark === "." ? decimal : group));
}

/** Spells what stands in a text box as a slider or Number takes it. */
export function withPoint(typed: string): string {
  return typed.replace(pageMarks().decimal, ".");
}

/** Writes some ms as a run's clock does, such as 1:16.37. */
export function clockReading(ms: number): string {
  const seconds = (Math.round(Math.abs(ms)) % 60000) / 1000;
  return `${ms < 0 ? "-" : ""}${Math.floor(Math.abs(ms) / 60000)}:${seconds < 10 ? "0" : ""}${withMarks(String(seconds), pageMarks())}`;
}
