/** Rules on valid CQL that the code around it uses wrongly. */
package io.cqlint.rules.call;
