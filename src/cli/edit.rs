//! `snake edit`

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::Usage;
use crate::game::{Maze, Size};
use crate::store::{self, MazeFile};
use crate::ui::Launch;

#[derive(clap::Args)]
pub struct Edit {
    /// The maze; a file that does not exist is made when you save
    file: PathBuf,
    /// The field of a new maze, from 4x4 to 250x250 [default: 38x18]
    #[arg(long, value_name = "WxH", allow_hyphen_values = true)]
    size: Option<Size>,
}

impl Edit {
    pub fn launch(&self) -> Result<Launch> {
        let (file, maze) = MazeFile::open(&self.file)?;
        if maze.is_some() && self.size.is_some() {
            bail!(Usage(
                "--size is for a new maze; change this one's in the editor's options".into()
            ));
        }
        let new = || Maze {
            name: store::maze_name(&self.file),
            ..Maze::empty(self.size.unwrap_or(Size::STANDARD))
        };
        Ok(Launch::Edit(Box::new((file, maze.unwrap_or_else(new)))))
    }
}
