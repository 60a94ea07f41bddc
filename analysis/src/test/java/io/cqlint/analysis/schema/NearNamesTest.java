package io.cqlint.analysis.schema;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class NearNamesTest {
    @Test
    void findsASlipAtEitherEndAmongManyNamesWithoutOfferingThemAll() {
        NearNames names = new NearNames();
        for (int i = 0; i < 5000; i++) {
            names.add("table_" + i);
            names.add(i + "_events");
        }
        names.add("Orders_by_day");
        assertThat(names.near("orders_by_dya")).contains("Orders_by_day").hasSizeLessThanOrEqualTo(200);
        assertThat(names.near("zrders_by_day")).contains("Orders_by_day");
    }
}
