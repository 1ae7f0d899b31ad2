/* An empty library, which stands in for the mod while front.so is linked. */
typedef int hl_mod_name_is_empty;
