/** Reads, writes and classifies files, and asks git about them. */
package io.cqlint.workspace.files;
