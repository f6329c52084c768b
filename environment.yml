name: wordgrid
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - beautifulsoup4=4.15.0
  - cloudpickle=3.1.2
  - ipywidgets=8.1.9
  - jupyterlab=4.6.4
  - matplotlib-base=3.11.2 # plain matplotlib would bring Qt, over a gigabyte
  - nbconvert=7.17.2
  - platformdirs=4.13.0
  - psutil=7.2.2
  - tqdm=4.70.2
  - hypothesis=6.170.1
  - nbval=0.11.0
  - pytest=9.1.1
  - pytest-xdist=3.8.0
  - pip
  - pip:
      - -e .
