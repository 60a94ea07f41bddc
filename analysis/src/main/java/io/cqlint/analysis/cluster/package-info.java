/** What is known of the user's own cluster: its settings and what they forbid, its nodes, and what they measured. */
package io.cqlint.analysis.cluster;
