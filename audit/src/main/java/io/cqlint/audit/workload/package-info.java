/** Turns the statements that a cluster has run or prepared into a script without their values. */
package io.cqlint.audit.workload;
