/** cqlengine, the Python driver's mapper, and the Django and Flask wrappers around it. */
package io.cqlint.extraction.framework.cqlengine;
