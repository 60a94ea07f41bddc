/** Hover, completion, navigation and the other answers to an editor's requests. */
package io.cqlint.ide.feature;
