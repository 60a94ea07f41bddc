package io.cqlint.analysis.value;

import java.util.regex.Pattern;

/** The spellings of an {@code inet}. */
final class AddressText {
    private static final int IPV6_GROUPS = 8;
    private static final Pattern DOTTED =
            Pattern.compile("(?:(?:25[0-5]|2[0-4]\\d|[01]?\\d?\\d)\\.){3}(?:25[0-5]|2[0-4]\\d|[01]?\\d?\\d)");
    /** In the old short forms, the last number fills the rest of the address. */
    private static final Pattern SHORT = Pattern.compile("\\d{1,10}(?:\\.\\d{1,8}){0,2}");

    private static final Pattern GROUP = Pattern.compile("0*\\p{XDigit}{1,4}");
    /** The server looks a name up, so any that could exist may be accepted. */
    private static final Pattern HOST_NAME = Pattern.compile("(?![\\d.]++$)[\\w.-]++");

    private AddressText() {}

    private static boolean isShort(String text) {
        if (!SHORT.matcher(text).matches()) {
            return false;
        }
        String[] numbers = text.split("\\.", -1);
        for (int i = 0; i < numbers.length; i++) {
            if (Long.parseLong(numbers[i]) >> (Byte.SIZE * (i == numbers.length - 1 ? 4 - i : 1)) != 0) {
                return false;
            }
        }
        return true;
    }

    static boolean isAddress(String text) {
        if (text.indexOf(':') < 0) {
            return DOTTED.matcher(text).matches()
                    || isShort(text)
                    || HOST_NAME.matcher(text).matches();
        }
        String address = text.startsWith("[") && text.endsWith("]") ? text.substring(1, text.length() - 1) : text;
        String[] halves = address.split("%", -1)[0].split("::", -1);
        int groups = 0;
        for (String half : halves) {
            for (String group : half.isEmpty() ? new String[0] : half.split(":", -1)) {
                boolean dotted = DOTTED.matcher(group).matches();
                if (!dotted && !GROUP.matcher(group).matches()) {
                    return false;
                }
                groups += dotted ? 2 : 1;
            }
        }
        return halves.length == 1 ? groups == IPV6_GROUPS : halves.length == 2 && groups < IPV6_GROUPS;
    }
}
