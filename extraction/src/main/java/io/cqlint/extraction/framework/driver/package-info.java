/** What the drivers do to a statement's text before they send it. */
package io.cqlint.extraction.framework.driver;
