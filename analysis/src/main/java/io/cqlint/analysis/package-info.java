/** The module's entry point: a statement and its scope in, its facts and the server's verdict out. */
package io.cqlint.analysis;
