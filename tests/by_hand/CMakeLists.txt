ndotl_add_test(ladder LIBRARIES ndotl_by_hand ndotl_verify LABELS library)
