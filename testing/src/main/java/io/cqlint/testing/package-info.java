/** The format of the test cases that several modules share. */
package io.cqlint.testing;
