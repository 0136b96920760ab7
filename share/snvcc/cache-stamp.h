/* Named in the preprocessor output that snvcc gives to ccache. ccache does not skip that call for a
 * source whose headers mention __TIME__, so it always sees which GPUs and rules are in force. */
