/* Gathers the code that a solo game does not run, so that its pages are never mapped. Linux maps
   64 KB at a time, and left in the compiler's order the whole binary becomes resident.
   A pattern that no longer matches costs memory, and nothing else. */
SECTIONS {
  .text.rare : {
    /* The first match counts. These are in use, though their names would match below. */
    *(.text._R*raw_vec* .text._R*3Vec*reserve* .text._R*Re*Display3fmt*)

    /* Run only when there are scores and settings to read, so these come next. */
    *(.text.*serde* .text.*4btree* .text.*..btree* .text.*toml* .text.*winnow* .text.*indexmap*)
    *(.text.*hashbrown* .text.*settings_file*read_* .text.*ScoreBook3add*)

    /* Backtraces, errors, help, and what only other commands and screens need of the libraries. */
    *(.text._R*gimli* .text._R*addr2line* .text.*rustc_demangle* .text.*miniz_oxide*)
    *(.text.*anyhow* .text.*fmt..Debug* .text.*clap_complete* .text.*clap_mangen* .text.*roff*)
    *(.text.*help_template* .text.*clap_builder*error* .text.*clap_builder*textwrap*)
    *(.text.*sha2* .text.*postcard* .text.*3mio* .text.*mpmc* .text.*cgroups* .text.*parallelism*)
    *(.text.*3std*process* .text.*3net* .text.*flt2dec* .text.*dec2flt* .text.*slice4sort*)
    *(.text.*float_to* .text.*Usage*write*)

    /* Our own. */
    *(.text.*curses_snake..net* .text.*arcade* .text.*program* .text.*recording_text* .text.*4maze*)
    *(.text.*store*replays* .text.*store*progress* .text.*write_changes* .text.*state_line*)
    *(.text.*bot*perfect* .text.*bot*hard* .text.*bot*easy* .text.*bot*normal* .text.*bot*sight*)
    *(.text.*cli*sim* .text.*cli*tally* .text.*cli*serve* .text.*cli*manual* .text.*cli*scores*)
    *(.text.*screens*online* .text.*screens*lobby* .text.*screens*custom* .text.*screens*keys*)
    *(.text.*screens*settings* .text.*screens*mazes* .text.*screens*scores* .text.*screens*help*)
    *(.text.*screens*replay* .text.*screens*watch* .text.*screens*bot_menu* .text.*screens*modes*)
  }
} INSERT AFTER .text;
