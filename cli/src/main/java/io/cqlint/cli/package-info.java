/** Turns arguments into calls of the other modules, and their outcome into an exit status. */
package io.cqlint.cli;
