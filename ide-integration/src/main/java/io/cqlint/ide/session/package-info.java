/** Keeps projects in step with the editor's buffers and the disk, and publishes diagnostics. */
package io.cqlint.ide.session;
