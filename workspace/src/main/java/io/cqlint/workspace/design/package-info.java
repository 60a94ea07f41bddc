/** Designs the tables that a project's queries need. */
package io.cqlint.workspace.design;
