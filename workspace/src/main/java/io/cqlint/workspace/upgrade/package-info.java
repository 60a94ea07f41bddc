/** Lists what changes when a project moves from one server to another. */
package io.cqlint.workspace.upgrade;
