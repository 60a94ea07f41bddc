/** The language server's protocol handlers. */
package io.cqlint.ide;
