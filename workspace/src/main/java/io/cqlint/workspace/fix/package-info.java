/** Chooses the safe fixes, and makes them. */
package io.cqlint.workspace.fix;
