// The only script of a page that has no program.

import { watchTerms } from "./terms";

watchTerms();
