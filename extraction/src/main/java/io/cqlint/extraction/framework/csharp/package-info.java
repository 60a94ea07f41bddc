/** The C# driver's mapper and LINQ provider, with their attributes and fluent mappings. */
package io.cqlint.extraction.framework.csharp;
