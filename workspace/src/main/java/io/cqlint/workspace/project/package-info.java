/** Finds the files of a project, and reads them into documents. */
package io.cqlint.workspace.project;
