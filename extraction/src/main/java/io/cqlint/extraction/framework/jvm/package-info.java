/** Classes, annotations and calls as the mappers for Java and Kotlin need them. */
package io.cqlint.extraction.framework.jvm;
