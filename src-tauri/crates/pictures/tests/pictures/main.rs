mod alike;
mod built_in;
mod formats;
mod real_photos;
mod region;
mod tiles;
