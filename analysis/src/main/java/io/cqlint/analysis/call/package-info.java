/** What a program does with a statement through its driver, the types of markers and results, and what each driver accepts. */
package io.cqlint.analysis.call;
