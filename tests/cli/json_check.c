// Checks text against JSON's grammar (RFC 8259). Each skip_ function returns where its piece ends,
// or NULL if the text is not such a piece.
#include <ctype.h>

#include "program.h"

static const char *skip_value(const char *text);

static const char *skip_spaces(const char *text) {
    return text + strspn(text, " \t\r\n");
}

static const char *skip_digits(const char *text) {
    return isdigit((unsigned char)*text) ? text + strspn(text, "0123456789") : NULL;
}

static const char *skip_number(const char *text) {
    text += *text == '-';
    text = *text == '0' ? text + 1 : skip_digits(text);
    if (text && *text == '.')
        text = skip_digits(text + 1);
    if (text && (*text == 'e' || *text == 'E'))
        text = skip_digits(text + 1 + (text[1] == '+' || text[1] == '-'));
    return text;
}

static const char *skip_string(const char *text) {
    if (*text++ != '"')
        return NULL;
    for (; *text != '"'; text++) {
        if ((unsigned char)*text < ' ')
            return NULL;
        if (*text == '\\' && (!*++text || !strchr("\"\\/bfnrtu", *text)))
            return NULL;
    }
    return text + 1;
}

static const char *skip_member(const char *text) {
    text = skip_string(skip_spaces(text));
    return text && *skip_spaces(text) == ':' ? skip_value(skip_spaces(text) + 1) : NULL;
}

static const char *skip_list(const char *text, const char *(*skip_item)(const char *), char end) {
    if (*skip_spaces(text + 1) == end)
        return skip_spaces(text + 1) + 1;
    do {
        text = skip_item(text + 1);
        if (!text)
            return NULL;
        text = skip_spaces(text);
    } while (*text == ',');
    return *text == end ? text + 1 : NULL;
}

static const char *skip_value(const char *text) {
    static const char *const words[] = {"true", "false", "null"};
    text = skip_spaces(text);
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strncmp(text, words[i], strlen(words[i])) == 0)
            return text + strlen(words[i]);
    if (*text == '{')
        return skip_list(text, skip_member, '}');
    if (*text == '[')
        return skip_list(text, skip_value, ']');
    return *text == '"' ? skip_string(text) : skip_number(text);
}

void assert_valid_json(const char *text) {
    const char *end = skip_value(text);
    if (!end || *skip_spaces(end))
        fail_msg("not JSON: %.800s", text);
}
