// The only script of a page that has no program.

import { watchLanguages } from "./languages";
import { watchTerms } from "./terms";

watchTerms();
watchLanguages();
