// Fetches the page's language. Go's programs hold no words: physics/words reads the global "catalogue" as they start.
import { fetchPacked } from "./assets";

/** The first look has a catalogue of its own, with only the sections that it can name. */
export async function fetchCatalogue(part: "words" | "look-words"): Promise<string> {
  const response = await fetchPacked(ASSETS[`${part}-${document.documentElement.lang}`]!, "text/plain", {});
  return response.text();
}
