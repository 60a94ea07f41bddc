/** Works out which server a project is for, when no one has said. */
package io.cqlint.workspace.target;
