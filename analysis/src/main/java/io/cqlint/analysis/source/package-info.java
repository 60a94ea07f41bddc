/** Files, places in them, and the maps from a script back to them. It also knows which text is secret. */
package io.cqlint.analysis.source;
