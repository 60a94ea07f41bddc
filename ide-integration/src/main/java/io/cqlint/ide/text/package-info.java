/** Converts between offsets and the protocol's positions. */
package io.cqlint.ide.text;
