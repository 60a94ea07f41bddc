/** What a string's words say before any parser sees it. */
package io.cqlint.extraction.text;
