"""Give setuptools the version and requirements that settings.ini declares."""

from configparser import ConfigParser, ExtendedInterpolation
from pathlib import Path

from setuptools import find_packages, setup

ini = ConfigParser(interpolation=ExtendedInterpolation(), default_section="unused")
ini.read(Path(__file__).with_name("settings.ini"), encoding="utf-8")
package = ini["DEFAULT"]

setup(
    version=package["version"],
    author=package["author"],
    license_expression=package["license"],
    keywords=package["keywords"].split(),
    install_requires=package["requirements"].split(),
    extras_require={name: line.split() for name, line in ini["extras"].items()},
    packages=find_packages(include=["gbsgd", "gbsgd.*"]),
)
